# What is the teacher's to mend.
run-many-files = v týchto priečinkoch je viac ako { $limit } súborov; zadajte len priečinok triedy
run-many-programs = programov je viac ako { $limit }; zadajte ich naraz menej
run-no-tool = nástroj { $tool } nie je nainštalovaný alebo nie je v ceste PATH
run-broken-tool = nástroje pre jazyk { $name } zlyhávajú aj na vzorovom programe ({ $mishap })
run-left-out = { $fault }, preto sa vynechali tieto programy: { $names }
    .help = nainštalujte nástroj alebo ho opíšte v súbore pre voľbu --languages a skúste to znova
run-bad-languages = { $file }:{ $line }: súbor s jazykmi sa nedá prečítať ({ $reason })
run-no-confinement = tento systém nevie programy izolovať, takže program žiaka by mohol čítať, meniť alebo mazať všetky vaše súbory a používať sieť
    .help = ak to dovoľujete, pridajte --trust; inak použite Linux 5.13 alebo novší s modulom Landlock
run-no-programs = nenašiel sa žiadny program
    .help = stiahnutý archív najprv rozbaľte; pre iný jazyk zadajte --run alebo --languages
run-passed-over = vynechali sa súbory, ktoré nie sú programy (počet: { $count }): { $names }
run-cannot-run = programy sa nedajú spustiť: { $reason }

# How a run ended.
run-late = program bol zastavený po { $seconds } s
run-flood = program vypísal viac ako { $kibibytes } KiB
run-memory = program použil viac ako { $mebibytes } MiB pamäte
run-processes = program spustil viac ako { $limit } procesov
run-signal = program spadol so signálom { $signal }{ $signal ->
    [SIGSEGV] , lebo siahol do pamäte, ktorá mu nepatrí
    [SIGFPE] , zrejme pre delenie nulou
    [SIGXFSZ] , lebo zapisoval priveľký súbor
    *[other] {""}
    }
run-status = program skončil s návratovým kódom { $status }
run-saying = { $mishap }: { $words }
run-past-the-input = vstup sa minul, no čítalo sa ďalej, a tak { $mishap }
run-compiler = program sa nedá preložiť: { $words }
run-building = program sa nedá preložiť, lebo zlyhal prekladač ({ $mishap })
run-no-main = program nemá metódu main
