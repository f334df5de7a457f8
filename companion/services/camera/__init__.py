"""Reading cards from a photo. See docs/camera.md."""
