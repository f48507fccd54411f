//! Pictures, with or without their heading.

use torchbridge::draw::Picture;

use super::Destination;
use crate::failure::{Failure, Result};

#[derive(clap::Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Output")]
pub struct CaptionArg {
    /// Leave the heading off an SVG or PNG picture
    #[arg(long, hide_short_help = true)]
    no_caption: bool,
}

impl CaptionArg {
    /// Refuses the flag where it would do nothing.
    pub fn check(self, is_picture: bool) -> Result<()> {
        if self.no_caption && !is_picture {
            return Err(Failure::usage(
                "--no-caption is for pictures",
                "add -o picture.svg or -o picture.png",
            ));
        }
        Ok(())
    }

    pub fn write(self, to: &Destination, picture: Picture, as_png: bool) -> Result<()> {
        let picture = if self.no_caption { picture.without_caption() } else { picture };
        if as_png { to.png(picture) } else { to.print(picture) }
    }
}
