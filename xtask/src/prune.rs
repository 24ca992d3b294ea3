//! Takes out of the web app the parts of egui's text libraries that only other fonts would run.
//!
//! A page loads no font but the bundled ones, which are plain CFF outlines drawn in one colour. The
//! linker cannot know that, and the libraries have no features to say it with. A name that an update
//! changes is no longer pruned, and a part that comes into use stops every browser test.

use walrus::{FunctionKind, Module, passes::gc};

/// The start of a function's name, and something later in it.
const UNUSED: [(&str, &str); 21] = [
    // Gradients, pictures, blending, clips and strokes, which colour glyphs have.
    ("vello_cpu::fine::Fine", "::indexed_fill"),
    ("vello_cpu::fine::", "::gradient::"),
    ("vello_cpu::fine::", "::image::"),
    ("vello_cpu::fine::", "::blend::"),
    ("vello_cpu::fine::", "::compose::"),
    ("peniko::blend::", "ComposeExt"),
    ("vello_cpu::dispatch::", "::stroke_path"),
    ("vello_cpu::dispatch::", "::push_layer"),
    ("vello_common::clip::", "::push_clip_path"),
    // TrueType outlines and their hinting, variable fonts, Type 1 fonts and colour fonts.
    ("skrifa::outline::glyf::hint::", ""),
    ("skrifa::outline::glyf::Scaler", ""),
    ("skrifa::outline::autohint::", ""),
    ("skrifa::outline::varc::", "::draw"),
    ("read_fonts::model::glyph::outline::", "::draw_plan"),
    ("read_fonts::model::glyph::outline::varc::", "::draw"),
    ("read_fonts::tables::gvar::deltas::", ""),
    ("read_fonts::ps::type1::", ""),
    ("read_fonts::model::glyph::color::traversal::", ""),
    // Apple's shaping tables.
    ("harfrust::aat::morx::apply", ""),
    // Copying a picture to the clipboard.
    ("image::codecs::png::", ""),
    ("png::encoder::", ""),
];

/// The compiler merges small functions that are alike, and the name that is left may be either's.
const FEWEST_INSTRUCTIONS: u64 = 150;

/// Makes each unused function a trap, and drops whatever only they called.
pub fn prune(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && function.name.as_deref().is_some_and(is_unused)
            && code.size() >= FEWEST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    gc::run(module);
}

fn is_unused(name: &str) -> bool {
    let name = name.trim_start_matches('<');
    UNUSED.iter().any(|(start, part)| name.starts_with(start) && name.contains(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_goes_by_its_own_path_and_not_by_its_arguments() {
        assert!(is_unused("vello_cpu::fine::Fine<S,T>::indexed_fill::h7e3bebd073a50cb9"));
        assert!(is_unused("<vello_cpu::fine::Fine<Fallback, U8Kernel>>::indexed_fill"));
        assert!(!is_unused("vello_cpu::fine::Fine<S,T>::solid_fill"));
        assert!(!is_unused("core::slice::sort::stable::quicksort::<skrifa::outline::autohint::Edge>"));
    }
}
