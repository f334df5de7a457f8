"""How the card reader's model is made. See docs/camera.md."""
