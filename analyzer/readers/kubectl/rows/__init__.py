"""One function per kind: the cells of a table row become the fields of an object."""
