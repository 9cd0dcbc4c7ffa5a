card-player = { $number }. hráč
card-round = Kolo
card-hoop = Bránka
card-won-by = Víťaz
card-why = Prečo
card-score = Stav
card-stroke = Úder
card-lead = Náskok
card-draw = remíza
card-rounds = { $count ->
    [one] 1 kolo
    [few] { $count } kolá
   *[other] { $count } kôl
}
card-first-to = hrá sa do { $target }
card-targets = ciele { $first } a { $second }
card-croquet = Golfový kroket
card-length = { $points }-bodová hra
card-by-two = o dve bránky
card-match-drawn = Zápas sa skončil remízou.
card-verb = { $winner } { $verb } { $object }
card-beats = { $winner } poráža { $object }
# Without the accusative of a name, the word "ťah" takes the case for it.
card-beats-plain = Ťah { $winner } poráža ťah { $loser }
card-same = Na oboch stranách { $name }
card-neither = Nevyhráva { $first } ani { $second }
card-by-hoop = { $number }. úder: { $ball } boduje
card-by-double = { $number }. úder: { $ball } boduje dvakrát
card-by-opponent = { $number }. úder: { $ball } dáva bod súperovi
card-awarded = Prvý prechod bránkou
card-next-hoop = Nasleduje bránka { $hoop }.
card-next-ball = Nasleduje bránka { $hoop }, hrá { $ball }.
card-blue = modrá
card-red = červená
card-black = čierna
card-yellow = žltá
card-green = zelená
card-pink = ružová
card-brown = hnedá
card-white = biela
card-balls = { $first } a { $second }
card-ahead = vedie { $name }
card-share = podiel z cieľa
card-key = Plný kruh označuje víťazný ťah.
card-on-time = hra ukončená na čas
card-conceded = vzdaná hra
card-conceded-by = Zápas vzdáva { $name }.
card-time-called = Hra sa skončila na čas: { $score }.
card-games = Hry: { $score }.
card-game-won = { $number }. hru získava { $name }.
card-void = Zápas je anulovaný.
card-typed = Tento výsledok zadal organizátor: { $score }.
card-typed-winner = Tento výsledok zadal organizátor, bez skóre.
card-typed-void = Organizátor určil, že sa tento zápas nepočíta.
card-withdrawal = Jeden z hráčov odstúpil, preto o zápase nerozhodol zápis z telefónu.
card-set-aside = Po zmene v skoršom zápase hrajú tento zápas iní hráči.
card-tapped = Zápis z telefónu, ktorý neplatí, mal stav { $score }.
card-match-id = zápas { $id }
card-skipped = { $count ->
    [one] 1 kolo s vynechaným ťahom sa nepočíta.
    [few] { $count } kolá s vynechaným ťahom sa nepočítajú.
   *[other] { $count } kôl s vynechaným ťahom sa nepočíta.
    }
card-best-of = { $count ->
    [1] na 1 hru
    [2] na 2 hry
    [3] na 2 víťazné hry
   *[other] na 3 víťazné hry
}
card-off-handicaps = s hendikepom
card-partners = { $first } ({ $first_ball }) a { $second } ({ $second_ball })
