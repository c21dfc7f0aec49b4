//! Writes values in the forms of a language: names, numbers, amounts, dates and times.

mod calendar;
mod forms;
mod lexicon;
mod surface_forms;

pub(super) use calendar::Calendar;
pub(super) use forms::shown;
pub(crate) use surface_forms::SurfaceForm;
