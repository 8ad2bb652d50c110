from ashiato.core.files.reading import Claim


def claim(sample):
    return Claim.SURE if sample.startswith("knight ") else Claim.NONE
