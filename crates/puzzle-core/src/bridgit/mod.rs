//! Bridg-It.
