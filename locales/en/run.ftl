# What is the teacher's to mend.
run-many-files = these folders hold more than { $limit } files; give the class's own folder
run-many-programs = there are more than { $limit } programs; give fewer at a time
run-no-tool = { $tool } is not installed, or not on the path
run-broken-tool = the tools for { $name } fail even on Referee's own starter program ({ $mishap })
run-left-out = { $fault }, so these programs were left out: { $names }
    .help = install the tool, or say how it is run with --languages, and try again
run-bad-languages = { $file }:{ $line }: { $reason }
run-no-confinement = this system cannot confine a program, so a pupil's could read, change or delete any of your files, and use the network
    .help = give --trust to allow that, or use Linux 5.13 or later with Landlock
run-no-programs = no program was found
    .help = unpack a download first; for another language, give --run or --languages
run-passed-over = passed over { $count } { $count ->
    [one] file that is no program
    *[other] files that are no programs
    }: { $names }
run-cannot-run = the programs cannot be run: { $reason }

# How a run ended.
run-late = it was stopped after { $seconds } s
run-flood = it printed more than { $kibibytes } KiB
run-memory = it used more than { $mebibytes } MiB of memory
run-processes = it started more than { $limit } processes
run-signal = it crashed with { $signal }{ $signal ->
    [SIGSEGV] , by using memory that is not its own
    [SIGFPE] , most likely by dividing by zero
    [SIGXFSZ] , by writing too large a file
    *[other] {""}
    }
run-status = it ended with status { $status }
run-saying = { $mishap }: { $words }
run-past-the-input = it asked for more input than there is, and { $mishap }
run-compiler = it does not build: { $words }
run-building = it does not build, since the compiler failed: { $mishap }
run-no-main = it has no main method
