//! The real binary, used as people and scripts use it.

mod batch;
mod checking;
mod exploring;
mod files;
mod generating;
mod lessons;
mod manual;
mod marking;
mod reading;
mod run;
mod solving;
mod worksheets;
