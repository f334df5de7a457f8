"""A photo of a pile, checked and confirmed."""
