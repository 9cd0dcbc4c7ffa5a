# Golf croquet. A help is a whole sentence, for the pupil.
mistake-double-on-six-makes-eight = keď má tím šesť bránok, po údere D ich má osem
    .help = Hra sa končí siedmou bránkou, takže druhá bránka toho úderu sa už nepočíta.
mistake-double-on-six-is-nothing = keď má tím šesť bránok, úder D mu nedá žiadnu
    .help = Jeho prvá bránka sa počíta a vyhráva hru.
mistake-double-scores-one = úder D dá len jednu bránku
mistake-double-against-six = úder D dá len jednu bránku, keď má šesť bránok súper
    .help = Záleží len na skóre tímu, ktorý udiera.
mistake-o-for-striker = bránku za O dostáva tím, ktorý udieral
    .help = O znamená bránku pre súpera.
mistake-o-for-first-team = bránku za O dostáva vždy prvý tím
    .help = O znamená bránku pre ten tím, ktorý práve neudieral.
mistake-o-for-second-team = bránku za O dostáva vždy druhý tím
    .help = O znamená bránku pre ten tím, ktorý práve neudieral.
mistake-o-for-nobody = za O nedostane bránku nikto
    .help = O znamená bránku pre súpera.
mistake-o-takes-a-hoop = O uberá bránku tímu, ktorý udieral
    .help = O znamená bránku pre súpera a nikto o žiadnu neprichádza.
mistake-plays-on = počítajú sa aj údery po víťazstve
    .help = Len čo má niektorý tím sedem bránok, treba prestať počítať.
mistake-plays-on-after-o = po víťazstve úderom O sa počíta ďalej
    .help = Po každom údere treba skontrolovať skóre oboch tímov.
mistake-misses-win-by-o = program si nevšimne víťazstvo úderom O
    .help = Po každom údere treba skontrolovať skóre oboch tímov.
mistake-level-has-leader = aj pri vyrovnanom stave niekto vedie
    .help = Pri rovnakom skóre znie veta „All square.“
mistake-six-all-has-leader = za stavu 6:6 niekto vedie
mistake-six-all-ends = hra sa končí za stavu 6:6
    .help = Rozhoduje až ďalšia bránka.
mistake-two-ahead = víťaz musí viesť o dve bránky
    .help = Siedma bránka vyhráva aj za stavu 7:6.
mistake-leader-has-won = tím, ktorý iba vedie, je vyhlásený za víťaza
    .help = Kým nemá sedem bránok, patrí mu veta s „is winning“.
mistake-winner-is-winning = o víťazovi sa píše, že iba vedie
    .help = So siedmimi bránkami mu patrí veta s „has won“.
mistake-other-team-leads = o tíme, ktorý prehráva, sa píše, že vedie
mistake-two-strokes-each = každý tím udiera dvakrát za sebou
    .help = Tímy sa striedajú po každom údere.
mistake-second-team-starts = prvý úder má druhý tím
    .help = Treba overiť, či sa údery číslujú od 0, alebo od 1.
mistake-scorer-plays-again = tím, ktorý získa bránku, udiera znova
    .help = Tímy sa striedajú bez ohľadu na to, ako úder dopadne.
mistake-first-stroke-lost = prvý úder sa nepočíta
mistake-last-stroke-lost = posledný úder sa nepočíta
mistake-short-stroke-buffer = program má miesto len na 254 úderov
mistake-names-as-words = názov tímu sa končí pri prvej medzere
    .help = Názov je celý riadok.
mistake-short-name-buffer = názov s 30 znakmi príde o posledný

# Hand games. Among the winners, 0 is a draw.
mistake-pair = kolo { $pair } { $given ->
    [1] sa pripíše 1. hráčovi
    [2] sa pripíše 2. hráčovi
    *[0] sa berie ako remíza
    }, hoci { $right ->
    [1] ho vyhráva 1. hráč
    [2] ho vyhráva 2. hráč
    *[0] je to remíza
    }
mistake-pair-won = v dvojici { $one } – { $other } nesprávne vyhráva { $one }
mistake-pair-drawn = dvojica { $one } – { $other } sa berie ako remíza
mistake-many-pairs = viaceré dvojice majú nesprávneho víťaza (počet: { $count }), napríklad { $some }
mistake-players-swapped = každé kolo dostáva hráč, ktorý ho prehral
    .help = Prvé písmeno kola patrí 1. hráčovi.
mistake-draws-have-winners = kolo s dvoma rovnakými ťahmi má víťaza
    .help = Je to remíza a píše sa ako 0.
mistake-sentence = { $right ->
    [1] turnaj, ktorý vyhral 1. hráč,
    [2] turnaj, ktorý vyhral 2. hráč,
    *[0] turnaj, ktorý sa skončil remízou,
    } { $said ->
    [1] sa pripíše 1. hráčovi
    [2] sa pripíše 2. hráčovi
    *[0] sa vyhlási za remízu
    }
mistake-winners-swapped = turnaj sa pripíše hráčovi, ktorý ho prehral
mistake-scores-swapped = skóre 2. hráča sa vypisuje ako prvé
mistake-draws-count = za remízu { $side ->
    [1] dostáva bod 1. hráč
    [2] dostáva bod 2. hráč
    *[0] dostávajú bod obaja hráči
    }
    .help = Za remízu nedostáva bod nikto.
mistake-scores-as-text = skóre sa porovnáva ako text
    .help = Ako text je 10 menej ako 9. Treba ich porovnať ako čísla.
mistake-sixteen-rounds = program ráta vždy so 16 kolami
    .help = Počet kôl treba zistiť z dĺžky riadka.
mistake-last-round-lost = posledné kolo sa nepočíta
mistake-rounds-overlap = v zápise sa postupuje po jednom písmene
    .help = Každé kolo má dve písmená, preto treba postupovať po dvoch.
