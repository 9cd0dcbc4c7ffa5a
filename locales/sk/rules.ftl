rules-large-file = súbor s pravidlami môže mať najviac 1 MiB
    .help = skontrolujte, či sú to pravidlá, a nie zápis hry
rules-not-utf8 = tieto bajty nie sú v UTF-8
    .help = uložte súbor s pravidlami v UTF-8
rules-other-version = táto verzia programu nevie čítať formát verzie { $version }
    .help = napíšte version = { $newest } alebo použite novšiu verziu programu
rules-misspelt-key = kľúč „{ $key }“ neexistuje
    .help = nemalo to byť „{ $meant }“?
rules-unknown-key = kľúč „{ $key }“ sem nepatrí
    .help = tu môžu byť kľúče { $keys }; kľúče celej hry patria nad prvé [[moves]]
rules-no-name = chýba kľúč „name“
    .help = pridajte riadok ako name = "kameň"; potrebuje ho hra aj každý ťah
rules-repeated-key = tento kľúč je tu dvakrát
    .help = nechajte len jeden; každý ťah sa začína vlastným riadkom [[moves]]
rules-not-a-list = sem patrí zoznam
    .help = zoznam sa píše do hranatých zátvoriek, beats = ["papier"], a ťah sa začína riadkom [[moves]]
rules-not-pairs = sem patrí tabuľka dvojíc
    .help = dvojice sa píšu do zložených zátvoriek, napríklad verbs = {"{"} papier = "strihajú" {"}"}
rules-unquoted-key = tento kľúč musí byť v úvodzovkách
    .help = kľúč s diakritikou alebo medzerou dajte do úvodzoviek, napríklad verbs = {"{"} "myš" = "chytí" {"}"}
rules-unquoted-text = text musí byť v úvodzovkách
    .help = píšte kľúč = "text", s rovnými úvodzovkami
rules-bare-carriage-return = tento riadok sa končí samotným znakom CR
    .help = uložte súbor s koncami riadkov LF alebo CRLF
rules-not-a-number = sem patrí číslo
    .help = číslo píšte bez úvodzoviek, napríklad version = 1
rules-not-toml = tomuto miestu sa nedá porozumieť
    .help = píšte kľúč = "text", s obyčajnými medzerami, rovnými úvodzovkami a čiarkami v zozname
rules-empty-text = tento text je prázdny
    .help = napíšte ho ako jeden krátky riadok viditeľných znakov
rules-long-text = tento text má viac ako 1 000 znakov
    .help = napíšte ho ako jeden krátky riadok viditeľných znakov
rules-control-in-text = tento text obsahuje riadiaci znak { $character }
    .help = napíšte ho ako jeden krátky riadok viditeľných znakov
rules-long-move-name = názov ťahu môže mať najviac { $limit } znakov
    .help = skráťte ho
rules-punctuated-move-name = názov ťahu nesmie obsahovať čiarku ani sa začínať znakom #
    .help = premenujte ho; v zápise čiarka oddeľuje ťahy a znakom # sa začína komentár
rules-unknown-move = ťah s názvom „{ $name }“ neexistuje
    .help = každý názov napíšte do vlastných úvodzoviek presne tak, ako ho má ťah v kľúči „name“, alebo ťah pridajte
rules-misspelt-move = ťah s názvom „{ $name }“ neexistuje
    .help = nemalo to byť "{ $meant }"? Ak nie, ťah pridajte
rules-letter-for-name = ťah s názvom „{ $name }“ neexistuje
    .help = namiesto písmena napíšte jeho názov, "{ $meant }"
rules-bad-letter = „{ $text }“ nemôže byť písmenom ťahu
    .help = použite jeden viditeľný znak okrem , a #
rules-unknown-language = tento jazyk Referee nepozná
    .help = použite jeden z kódov { $codes }
rules-own-language = v jazyku „{ $code }“ je už samotný súbor
    .help = uveďte, v akom jazyku je, napríklad language = "sk"
rules-bad-icon = ikona je cesta SVG s najviac { $limit } znakmi
    .help = kreslite na mriežku 24 × 24, napríklad icon = "M12 2 22 22H2Z"
rules-bad-colour = farbu tvorí # a šesť šestnástkových číslic
    .help = napíšte ju ako colour = "#1565c0"
rules-no-moves = hra nemá žiadne ťahy
    .help = pre každý ťah pridajte oddiel [[moves]] s kľúčmi name, letter a beats
rules-too-many-moves = hra môže mať najviac { $limit } ťahov
    .help = odstráňte tento ťah a všetky za ním
rules-some-letters = „{ $with }“ má písmeno a „{ $without }“ ho nemá
    .help = dajte písmeno každému ťahu, alebo žiadnemu
rules-repeated-letter = písmeno „{ $letter }“ už patrí ťahu „{ $owner }“
    .help = zvoľte iné; veľké a malé písmená sa nerozlišujú
rules-joining-letters = „{ $own }“ a „{ $other }“ tvoria vedľa seba iný znak
    .help = zvoľte iné písmeno
rules-name-is-letter = názov „{ $name }“ je zároveň písmenom ťahu „{ $owner }“
    .help = zmeňte názov alebo písmeno
rules-repeated-name = dva ťahy sa volajú „{ $name }“
    .help = jeden premenujte; veľké a malé písmená sa nerozlišujú
rules-beats-itself = ťah „{ $name }“ nemôže poraziť sám seba
    .help = odstráňte ho; rovnaký ťah na oboch stranách je remíza
rules-listed-twice = „{ $other }“ je v zozname dvakrát
    .help = jeden odstráňte alebo napíšte ťah, ktorý tam mal byť
rules-beat-each-other = „{ $name }“ a „{ $other }“ sa porážajú navzájom
    .help = nechajte ho len v jednom z dvoch zoznamov; ak je to remíza, v žiadnom
rules-verb-without-win = ťah „{ $name }“ má sloveso pre ťah „{ $other }“, hoci ho neporáža
    .help = pridajte ten ťah do beats alebo sloveso odstráňte
