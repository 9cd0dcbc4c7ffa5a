## The greeting

serve-kept-in = Scores are kept in { $file }
serve-backups-in = Backups are made in { $folder }
serve-link = The manager's link, to keep to yourself: { $link }
serve-link-without-key = The manager's link, with the value of REFEREE_MANAGER_KEY to add at its end: { $link }
serve-only-here = Only this computer can connect. For phones, start again with --lan.
serve-watch-at = Anyone on this network can watch at { $address }
serve-other-network = On this computer's other network it is { $address }
serve-already-running = Referee is already running.
serve-how-to-stop = Press Ctrl-C to stop.

## Starting

serve-no-data-folder = this user has no data folder; name a file with --db
serve-port-in-use = port { $port } is in use, perhaps by Referee itself; stop that, or choose another with --port
    .help = for the manager's link to a Referee that is running, run: referee serve --link
serve-cannot-listen = cannot listen on port { $port }: { $reason }; choose another with --port
serve-cannot-serve = cannot serve: { $reason }
serve-no-link = { $file } holds no manager's link; give the --db that the server was started with, or use the key in its REFEREE_MANAGER_KEY
serve-no-browser = no browser could be opened; copy the manager's link into one
serve-no-network = this computer is on no network, so phones cannot connect; join one, and choose it on the manager's page
serve-other-address = last time the address was { $previous }; codes that were printed for it may no longer work, so print them again, and check the score of any game that was in play
serve-fuller-backup = the backup { $backup } holds scores that this file lacks; to go on from those, open it from the manager's page
serve-exposed = other users of this computer can read { $file }, which holds every key; keep it in a folder of your own

## Why a file is not opened

serve-cannot-keep-score = cannot keep score in { $file }: { $reason }
serve-foreign = it is not a Referee file; give --db a new file, or one that Referee made
serve-newer = it is from a newer release of Referee; use that release, or give --db another file
serve-in-use = another `referee serve` is using it; stop that one, or give --db another file
serve-locked = another program has locked it; close that program
serve-damaged = it is damaged, or was not copied whole, and no good backup is beside it; give --db a backup, or a new file
serve-damaged-with-backup = it is damaged, or was not copied whole; copy the newest good backup to a new name, and give --db the copy. That backup is { $backup }
serve-log-without-file = it is missing, but its newest scores are still in { $log }; put the file back beside that. To start afresh, move the -wal file away too
serve-other-files-log = { $log } holds the newest scores of the file that was here before; put that file back. To go on from this backup, give it a name of its own
serve-log-left-behind = its newest scores were left behind in { $log }; put the file back as { $file }, and start Referee there once
serve-no-backup-before-upgrade = it needs an upgrade, and no backup could be made first: { $reason }
serve-unwritable = { $reason }; give --db a file in a folder that you can write to
serve-other = { $reason }

## While it runs

serve-file-gone = the file has been deleted, moved or replaced, so nothing more is saved; put it back, or stop Referee and give --db a copy of the newest backup in { $backups }
serve-no-backup = no backup could be made: { $reason }
serve-being-read = another program is reading { $file }, so the newest scores may be only in the -wal file beside it; keep the two together
