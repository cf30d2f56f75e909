"""The modelled props: the treehouse, the party's gear, forest props and set pieces."""
