"""What lies over her bedroom: the creator, tonight's choices and the scroll."""
