"""The pages, downloads and sockets."""
