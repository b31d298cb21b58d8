mod reading;
mod round_trip;
mod scanning;
mod writing;
