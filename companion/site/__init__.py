"""The phone-only build: the same app as static files. See docs/publishing.md."""
