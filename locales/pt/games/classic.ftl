classic-name = Clássico
classic-heading = Jogo da velha clássico
classic-twist = Quem faz três em linha vence.
classic-describe =
    { $opponent ->
        [easy] Joga quase em qualquer lugar e vive esquecendo de bloquear.
        [casual] Joga bem, mas às vezes esquece de bloquear.
        [rulebook] Sempre bloqueia, mas cai em garfos.
        [sharp] Às vezes erra, mas nunca deixa passar uma vitória ou um bloqueio.
       *[perfect] Nunca perde. Você consegue empatar?
    }

classic-sentence = Três em linha, no três por três. Aprenda a nunca perder.
classic-title = Jogo da Velha: jogue contra o computador ou com amigos
classic-description = Jogue jogo da velha contra o computador ou com amigos. Grátis, sem conta e sem anúncios, e funciona sem internet.
classic-analysis-title = Análise do jogo da velha: aonde leva cada jogada
classic-analysis-description = Jogue dos dois lados e veja se cada jogada vence, empata ou perde. Reveja uma partida passo a passo, ache o erro e compartilhe qualquer posição.
