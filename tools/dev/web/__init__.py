"""Builds the web site, and measures it. docs/web.md describes both."""
