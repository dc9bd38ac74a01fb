article-contents = Nesta página
article-back = Voltar ao tabuleiro
article-free = O jogo é grátis e não precisa de conta.

diagram-marked =
    { $claim ->
        [win] Em destaque, para vencer: { $places }.
        [block] Em destaque, para bloquear: { $places }.
        [draw] Em destaque, as casas seguras: { $places }.
        [fork] Em destaque, para fazer um garfo: { $places }.
        [threats] Em destaque, as ameaças: { $places }.
        [loss] Em destaque, o que leva à derrota: { $places }.
       *[other] Em destaque: { $places }.
    }
diagram-analyze = Analisar: { $caption }
diagram-line =
    { $line ->
        [top-row] A fileira de cima: três marcas X.
        [middle-row] A fileira do meio: três marcas X.
        [bottom-row] A fileira de baixo: três marcas X.
        [left-column] A coluna da esquerda: três marcas X.
        [middle-column] A coluna do meio: três marcas X.
        [right-column] A coluna da direita: três marcas X.
        [falling] A diagonal que desce da esquerda: três marcas X.
       *[rising] A diagonal que desce da direita: três marcas X.
    }
diagram-reach = A marca X está no { square }, em linha com estas casas: { $places }.
diagram-reach-caption =
    { $kind ->
        [center] O centro: { $lines } linhas.
        [corner] Um canto: { $lines } linhas.
       *[edge] Uma lateral: { $lines } linhas.
    }

diagram-try = Teste uma jogada
diagram-back = Voltar uma jogada
diagram-reset = Reiniciar o diagrama
diagram-forward = Avançar uma jogada
diagram-tried =
    { $verdict ->
        [win] O { square } leva à vitória.
        [draw] O { square } leva ao empate.
       *[loss] O { square } leva à derrota.
    }
diagram-answer = O { mark-name } responde no { square }.

tree-root = É a vez do lado X.
tree-move = O { mark-name } joga no { square }.
tree-won = O { mark-name } vence.
tree-drawn = Deu empate.
tree-score = Nota:
tree-no-score = Ainda sem nota.
tree-choice =
    { $choice ->
        [highest] O lado X escolhe a nota mais alta:
        [lowest] O lado O escolhe a nota mais baixa:
       *[only] Só há uma jogada, então a nota dela passa para cima:
    }

caption-cats-game = Deu velha: tabuleiro cheio e nenhuma linha.
caption-win-before-block = O lado O está quase vencendo, mas o lado X chega primeiro.
caption-must-block = O lado O precisa jogar no canto superior direito.
caption-center-given-up = O lado O não jogou no centro. Agora o lado X tem vitória garantida.
caption-early-edge = O lado O respondeu ao centro com uma lateral. Agora o lado X tem vitória garantida.
caption-after-center = Depois do centro, jogue em qualquer canto.
caption-after-corner = Depois de um canto, só o centro salva.
caption-after-edge = Depois de uma lateral: o centro, um canto vizinho ou a lateral oposta.
caption-fork-available = O lado X pode fazer um garfo em qualquer das duas casas destacadas.
caption-fork-made = O lado X tem dois jeitos de vencer, e o lado O só consegue bloquear um.
caption-fork-coming = O lado X quer o canto inferior esquerdo. Estas quatro jogadas são seguras.
caption-forced-into-fork = A ameaça errada: o bloqueio do lado X é justamente o garfo que o lado O temia.
caption-opposite-corners = O lado O precisa jogar em uma lateral.
caption-corner-taken = O lado O jogou em um canto. O lado X bloqueia e faz um garfo na mesma jogada.
caption-trap-sprung = Duas ameaças de uma vez, e o Certinho está derrotado.
