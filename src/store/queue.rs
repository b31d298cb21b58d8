//! Parked mail and failed letters, for the operator.
