//! The browser. The page's scripts, in `web/app/`, talk to the browser's own interfaces: they reach
//! the game through [`WebGame`](game::WebGame), and the game reaches them through [`Host`](host::Host).

mod game;
mod host;
