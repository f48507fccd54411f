//! Results as DOT, FreeMind, Mermaid and SVG.
