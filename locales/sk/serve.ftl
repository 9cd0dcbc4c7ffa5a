## The greeting

serve-kept-in = Výsledky sa ukladajú do súboru { $file }
serve-backups-in = Zálohy sa ukladajú do priečinka { $folder }
serve-link = Odkaz organizátora (nikomu ho nedávajte): { $link }
serve-link-without-key = Odkaz organizátora (na jeho koniec doplňte hodnotu REFEREE_MANAGER_KEY): { $link }
serve-only-here = Pripojiť sa môže len tento počítač. Pre telefóny spustite Referee znova s voľbou --lan.
serve-watch-at = Ktokoľvek v tejto sieti môže sledovať výsledky na adrese { $address }
serve-other-network = V ďalšej sieti tohto počítača je to { $address }
serve-already-running = Referee je už spustený.
serve-how-to-stop = Program zastavíte klávesmi Ctrl-C.

## Starting

serve-no-data-folder = tento používateľ nemá priečinok na dáta; zadajte súbor voľbou --db
serve-port-in-use = port { $port } je obsadený, možno ho používa Referee; zastavte ho alebo zadajte iný port voľbou --port
    .help = odkaz organizátora na už spustený Referee vypíše príkaz: referee serve --link
serve-cannot-listen = port { $port } sa nedá otvoriť: { $reason }; zadajte iný voľbou --port
serve-cannot-serve = server sa nedá spustiť: { $reason }
serve-no-link = v súbore { $file } nie je odkaz organizátora; zadajte rovnaké --db ako pri spustení servera alebo použite kľúč z jeho REFEREE_MANAGER_KEY
serve-no-browser = prehliadač sa nepodarilo otvoriť; skopírujte doň odkaz organizátora
serve-no-network = tento počítač nie je v žiadnej sieti, preto sa telefóny nepripoja; pripojte ho a sieť vyberte na stránke organizátora
serve-other-address = minule bola adresa { $previous }; kódy vytlačené pre ňu už nemusia fungovať, preto ich vytlačte znova a skontrolujte stav rozohraných hier
serve-fuller-backup = v zálohe { $backup } sú výsledky, ktoré v tomto súbore chýbajú; ak chcete pokračovať z nich, otvorte ju na stránke organizátora
serve-exposed = súbor { $file } so všetkými kľúčmi môžu čítať aj iní používatelia tohto počítača; presuňte ho do vlastného priečinka

## Why a file is not opened

serve-cannot-keep-score = do súboru { $file } sa nedá zapisovať: { $reason }
serve-foreign = nie je to súbor programu Referee; zadajte pri --db nový súbor alebo taký, ktorý vytvoril Referee
serve-newer = pochádza z novšej verzie programu Referee; použite tú verziu alebo zadajte pri --db iný súbor
serve-in-use = používa ho iný spustený príkaz „referee serve“; zastavte ho alebo zadajte pri --db iný súbor
serve-locked = uzamkol ho iný program; zatvorte ten program
serve-damaged = je poškodený alebo nebol skopírovaný celý a nie je pri ňom použiteľná záloha; zadajte pri --db zálohu alebo nový súbor
serve-damaged-with-backup = je poškodený alebo nebol skopírovaný celý; skopírujte najnovšiu použiteľnú zálohu pod novým názvom a kópiu zadajte pri --db. Tou zálohou je { $backup }
serve-log-without-file = chýba, no jeho najnovšie výsledky sú stále v súbore { $log }; vráťte chýbajúci súbor na pôvodné miesto. Ak chcete začať odznova, presuňte preč aj súbor -wal
serve-other-files-log = v súbore { $log } sú najnovšie výsledky zo súboru, ktorý tu bol predtým; vráťte ten súbor. Ak chcete pokračovať z tejto zálohy, dajte jej iný názov
serve-log-left-behind = jeho najnovšie výsledky zostali v súbore { $log }; vráťte presunutý súbor na miesto { $file } a raz tam Referee spustite
serve-no-backup-before-upgrade = treba ho previesť na novú verziu, no nepodarilo sa ho predtým zálohovať: { $reason }
serve-unwritable = { $reason }; zadajte pri --db súbor v priečinku, do ktorého môžete zapisovať
serve-other = { $reason }

## While it runs

serve-file-gone = súbor bol zmazaný, presunutý alebo nahradený, preto sa už nič neukladá; vráťte ho alebo Referee zastavte a zadajte pri --db kópiu najnovšej zálohy z priečinka { $backups }
serve-no-backup = zálohu sa nepodarilo vytvoriť: { $reason }
serve-being-read = súbor { $file } číta iný program, preto môžu byť najnovšie výsledky len v súbore -wal vedľa neho; nechajte oba súbory spolu
