reverse-name = Invertido
reverse-twist = Quem faz três em linha perde.
reverse-lost = { player-first } fez três em linha e, por isso, perdeu.

reverse-sentence = Tudo ao contrário: quem faz três em linha perde.
reverse-title = Jogo da velha invertido: quem faz três em linha perde
reverse-description = O jogo da velha em que perde quem faz uma linha. Jogue contra o computador ou com amigos.
reverse-analysis-title = Jogo da velha invertido: revisão e análise
reverse-analysis-description = Revise uma partida de jogo da velha invertido: veja quem estava ganhando, ache a jogada decisiva e teste as escolhas do computador.
reverse-rule-loses = Quem faz três em linha perde. Aqui o lado X perdeu.
reverse-tip-opening = Comece pelo centro. Todas as outras casas perdem.
reverse-tip-mirror = Depois, responda a cada marca na casa oposta.
