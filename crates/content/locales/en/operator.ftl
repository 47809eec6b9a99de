## hotseat database

help-database-commands = Back up or check the database, or copy it to PostgreSQL
help-database-backup = Write a checked copy of the SQLite database, even while it is in use
help-database-check = Read the whole database, and report any damage
help-database-copy = Copy the SQLite database into an empty PostgreSQL one, and verify the copy
help-database-to = The postgres:// URL of the empty database
database-missing = There is no database at { $file }. Name yours with --data-dir or --database.
database-backed-up = Backed up to { $file } ({ $kilobytes } KB), and checked.
database-backup-in-use = { $file } belongs to a database in use, or is not a plain file. Choose another name.
database-use-pg-dump = This command backs up SQLite. For PostgreSQL, use pg_dump.
database-sound = { $file } is sound.
fault-question = The bank “{ $bank }”: question { $number } cannot be read.
fault-bank = The bank “{ $bank }”: its questions do not match the ones that were saved.
fault-media = The bank “{ $bank }”: a picture or clip is damaged or missing.
fault-game = The player “{ $name }”: a saved game cannot be read.
fault-player = The player “{ $name }”: a setting, result, practice question, deck, ladder or saved night cannot be read.
fault-room = The room { $code } cannot be read.
database-faults = { $problem }
    { $faults }
database-answers = { $database } is responding, and is ready for this version of Hotseat. To check its pages, use pg_amcheck.
database-copy-from-sqlite = The copy is made from SQLite, but --database or HOTSEAT_DATABASE names { $database }.
database-copy-to-postgres = --to takes a postgres:// URL. For a copy in a file, use “database backup”.
database-not-copied = Nothing was copied. { $problem }
database-occupied = { $database } already holds Hotseat data, in the table “{ $table }”. Copy into an empty database.
database-differs = The table “{ $table }” in PostgreSQL does not match what was sent.
database-table = { $table }: { $rows }
database-copied = Copied to { $database }, and every row was checked. To use it, give its URL as --database or HOTSEAT_DATABASE.
store-untrusted = the server’s TLS certificate was refused ({ $cause }). Check the host name, and that sslrootcert names the authority that signed it.

## A crowded server

api-bank-contended = This bank is being changed in another window. Please try again.
api-accounts-full = This server has reached its limit of { $limit } accounts. You can still play as a guest.

## hotseat serve, for an operator

help-serve-trusted-proxy = Trust X-Forwarded-For from this address or network; may be repeated (or HOTSEAT_TRUSTED_PROXY)
help-serve-metrics = Serve Prometheus metrics at /metrics, on this address only
help-serve-log = With json, log each request and error to standard error (or HOTSEAT_LOG)
help-admin-owner-link = Print a new link that signs the owner in
usage-network = “{ $typed }” is not an address or a network, such as 10.0.0.0/8.
serve-metrics = Metrics at { $url }
serve-no-owner-link = For the owner’s link, run: hotseat admin owner-link
admin-owner-link = Add this to the server’s address, and open it. It works once: { $path }
fault-class = The class “{ $name }”: its list or its marks cannot be read.
fault-homework = The homework “{ $title }” cannot be read.
