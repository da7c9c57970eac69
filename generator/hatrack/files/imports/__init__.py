"""Reading what players send: links, files and PDF forms. None of it is trusted."""
