"""The rules of both games as pure functions. Standard library only; players are seat numbers."""
