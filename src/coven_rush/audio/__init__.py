"""The soundtrack: a composer, a synthesiser and a live mix, played together by a `Band`."""
