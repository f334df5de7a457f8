"""Every other screen: a function from its route to a page. `ui.routes` lists them."""
