"""The console: server-rendered pages, with a little script of our own."""
