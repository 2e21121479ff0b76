"""Pure folds from events to what each viewer may see."""
