"""The screens of Newmarket."""
