title: The Ferry
packet: [adventures, gm, sheets, blank]
site_url: https://example.org/ferry/
