//! What tidying did to a map.

use derive_more::Display;

/// One thing that [`tidy_map`](crate::tidy_map) did. It prints as a clause in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum MapFix {
    /// Lone CRs were read as line ends.
    #[display("read CR as a line end")]
    LineEnds,
    /// Stray tabs, no-break spaces or invisible characters were cleaned up.
    #[display("cleaned up tabs or invisible characters")]
    Blanks,
    /// A code fence, or the `>` of quoted mail, was removed.
    #[display("removed the code fence or quote marks")]
    Quoting,
    /// Words above or below the map were left out.
    #[display("left out the words above or below the map")]
    Title,
    /// A first line that gives the size was left out.
    #[display("left out the line that gives the size")]
    SizeLine,
    /// `…` was read as three dots.
    #[display("read … as three dots")]
    Ellipsis,
    /// Tabs or commas were read as the borders of a spreadsheet's cells.
    #[display("read each spreadsheet cell as one cell")]
    Spreadsheet,
    /// Indentation was removed.
    #[display("removed the indentation")]
    Indent,
    /// Spaces between the cells, or blank lines between the rows, were removed.
    #[display("removed the gaps between cells")]
    Spacing,
    /// Two narrow characters were read as one cell, as the walls are twice as wide.
    #[display("read two spaces as one cell")]
    DoubleWidth,
    /// Spaces round the marks were kept as floor.
    #[display("kept the outer spaces as floor")]
    SpacesAsFloor,
    /// The marks that draw the outer edge were read as walls.
    #[display("read the marks of the edge as walls")]
    Edge,
    /// This character was read as a wall.
    #[display("read {_0} as a wall")]
    Walls(char),
    /// This character was read as floor.
    #[display("read {_0} as floor")]
    Floor(char),
}
