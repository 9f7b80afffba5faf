//! Line icons, drawn on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Cut,
    Join,
    Flip,
    Claim,
    Close,
    Copy,
    Help,
    Share,
    Flag,
    Undo,
    Download,
    Send,
    Eye,
    Book,
    Restart,
    Run,
    Chevrons,
    Cracks,
    Erase,
    Bot,
    Bulb,
    Calendar,
    Chart,
    First,
    Back,
    Forward,
    Pause,
    List,
    Sound,
    Silence,
    Sliders,
    Trophy,
    People,
    Plus,
    Heart,
    Screen,
    Star,
}

impl Icon {
    pub fn html(self) -> Html {
        let path = match self {
            Self::Cut => "M8 16 19 4M16 16 5 4M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M21 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
            Self::Join => "M9 7H7a5 5 0 0 0 0 10h2M15 7h2a5 5 0 0 1 0 10h-2M8 12h8",
            Self::Flip => "M4 8h16l-4-4M20 16H4l4 4",
            Self::Claim => "m4 13 5 5L20 7",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Copy => "M9 9h11v11H9zM15 5V4H4v11h1",
            Self::Help => "M22 12a10 10 0 1 1-20 0 10 10 0 0 1 20 0M9 9.5a3 3 0 1 1 3 3v1M12 17v.1",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Flag => "M5 21V4h14l-3 5 3 5H5",
            Self::Undo => "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
            Self::Download => "M12 3v12M7 10l5 5 5-5M4 20h16",
            Self::Send => "M4 12h16M14 6l6 6-6 6",
            Self::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
            Self::Restart => "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
            Self::Run => "M7 4v16l13-8z",
            Self::Chevrons => "m5 5 7 7-7 7M13 5l7 7-7 7",
            Self::Cracks => "m7 0 3 6-2 5 5 2 1 5-3 6M0 14l8-3M13 13l5-4 6 1M14 18l6 2M10 6l6-3",
            Self::Erase => "M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6",
            Self::Bot => "M4 8h16v12H4zM12 8V4M9 13v1M15 13v1M1.5 13v3M22.5 13v3",
            Self::Bulb => "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
            Self::Calendar => "M4 6h16v15H4zM8 3v5M16 3v5M4 11h16",
            Self::Chart => "M3 3v18h18M7 16l4-5 3 2 6-7",
            Self::First => "M6 5v14M18 5l-7 7 7 7",
            Self::Back => "m15 5-7 7 7 7",
            Self::Forward => "m9 5 7 7-7 7",
            Self::Pause => "M8 5v14M16 5v14",
            Self::List => "M9 6h12M9 12h12M9 18h12M4 6h.1M4 12h.1M4 18h.1",
            Self::Sound => "M3 9h4l5-5v16l-5-5H3zM16 9c2 2 2 4 0 6M19 6c3.5 4 3.5 8 0 12",
            Self::Silence => "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
            Self::Sliders => {
                "M3 7h10M17 7h4M3 17h4M11 17h10M17 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0"
            }
            Self::Trophy => "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6M8 21h8",
            Self::People => "M13 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M2 21c0-8 14-8 14 0M17 4c3 1 3 7 0 8M19 16c2 1 3 3 3 5",
            Self::Heart => "M12 20.5 4.3 12.6a4.9 4.9 0 0 1 7.7-6 4.9 4.9 0 0 1 7.7 6z",
            Self::Screen => "M3 4.5h18v12H3zM8 20.5h8M12 16.5v4",
            Self::Star => "m12 2 3.1 6.5 7 .9-5.1 4.9 1.3 7-6.3-3.4-6.3 3.4 1.3-7L1.9 9.4l7-.9z",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Book => "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
