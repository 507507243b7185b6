"""Drop-in replacements for other packages, so that moving to this one changes a single import."""
