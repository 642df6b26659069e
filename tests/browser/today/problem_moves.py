from tidehall.problems import trying


def wrong_move(game):
    return next(bucket for bucket, proof in trying.proofs(game).items() if proof.result != "win")
