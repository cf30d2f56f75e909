"""The artist's tools: contact sheets, exports, the art check and the lab."""
