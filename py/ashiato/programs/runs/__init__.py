"""What a run is, in any language: its ``inputs``, the ``changes`` that come out of the box on the
``wire``, their ``recording``, and the ``machine`` that plays it back without running anything.
"""
