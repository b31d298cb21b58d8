mod reading;
mod reasons;
mod round_trip;
mod scanning;
mod writing;
