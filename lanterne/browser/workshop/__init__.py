"""The workshop in a browser. page/ holds the text and the files, and these run in its sandbox."""
