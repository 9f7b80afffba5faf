## Language

language = Language
language-name = English

## Common words

cancel = Cancel
close = Close
copy = Copy
copied = Copied
copy-by-hand = The link is selected; copy it with your keyboard or the long-press menu.
send = Send
undo = Undo
game = Game
players = Players
your-name = Your name
how-to-play = How to play

## Home

home-title = Play with strings
home-lead = Word games for friends in any browser. Make a room and send the link. No account needed.
new-game = New game
new-game-of = New game: { $game }
create-game = Create game
house-rules = House rules
turn-clock = Turn clock
clock-none = No clock
seconds-a-turn = { $count ->
    [one] { $count } second a turn
   *[other] { $count } seconds a turn
}
minutes-a-turn = { $count ->
    [one] { $count } minute a turn
   *[other] { $count } minutes a turn
}
dead-end = Nothing to play here

## Dictionaries

dictionary = Dictionary
dictionary-none = No dictionary
dictionary-builtin = English (built-in list)
dictionary-oxford = Oxford Dictionaries
dictionary-list = { $name } (word list)
dictionary-missing = This server no longer has the dictionary “{ $name }”
judged-by = Referee: { $dictionary }
define = What does it mean?
looking-up = Looking it up…

## Coming into a room

invited-by = { $name } invites you to { $game }
join-game = Join the game
already-seated = This browser already has a seat here.
continue-as = Continue as { $name }
join-as-new = Join as a new player
just-watch = Just watch
watching = You are watching.
room-full-watching = Every seat is taken, so you are watching.
waiting-lead = Send the invite link. The game starts when the last seat is taken.
free-seat = Free seat
rules-in-force = Rules in force
share = Share
invite-link = Invite link
spectator-link = Spectator link
move-seat = Move my seat to another device
seat-link = Private seat link
seat-link-hint = Whoever opens this link plays as you, so keep it to yourself.
reach-this-computer = These links work on this computer only: try one in a second tab. For other devices, start the server with --lan.
reach-network = These links work for anyone on the same network.

## At the table

status-waiting = { $count ->
    [one] Waiting for one more player
   *[other] Waiting for { $count } more players
}
status-your-turn = Your turn
status-their-turn = { $name }’s turn
seconds-left = { $count ->
    [one] { $count } second left
   *[other] { $count } seconds left
}
moves = Moves
no-moves = No moves yet.
remark-you = you
remark-out = out
remark-offline = offline
connecting = Connecting…
connection-online = Connected
connection-lost = Connection lost. Reconnecting…
connection-back = Connected again.
pending-offline = Your move is kept, and goes out as soon as the connection is back.
presence-back = { $name } is back.
presence-offline = { $name } is offline.
presence-gone = { $name } has been away for a long time. The game may be closed, and nobody loses.
close-game = Close the game
resign = Resign
resign-question = You will be out of this game, whatever your score.
finish = Finish
finish-question = This ends the game as it stands.
keep-playing = Keep playing
help-resign = Give up. Whoever resigns cannot win.
help-close = End an untimed game, with no loser, when another player has long been gone.

event-joined = { $name } joined
event-timed-out = { $name } ran out of time
event-resigned = { $name } resigned
event-out = { $name } is out
event-referee-replaced = Oxford did not answer, so the built-in list judged this word.

## Results

result-over = Game over
result-nobody = Nobody wins
result-winner = { $name } wins
result-tie = A tie: { $names }
result-well-played = Well played!
reason-resigned = { $players ->
    [1] The player ended the game.
    [2] The other player resigned.
   *[other] Everyone else is out.
}
reason-timeout = Time ran out.
reason-agreed = Nobody saw any more words.
reason-exhausted = Fewer than three letters are left.
reason-stalemate = Few letters were left, and five rounds passed without a word.
reason-abandoned = Ten rounds passed without a word.
reason-closed = The game was closed because a player had long been gone.
reason-log-full = The game reached the most moves that a room can hold.

## ingStr

ingstr-title = ingStr
ingstr-pitch = Cut, join and flip one shared string of letters until a word stands alone. Then claim it.
ingstr-solo = Alone, you play for the highest score.
ingstr-option-letters = Letters
ingstr-option-fair = Fair start
ingstr-option-fair-hint = The opening turn has two moves instead of three. Without this, a sharp first player wins about nine games in ten.
ingstr-rule-letters = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
ingstr-unit = { $count ->
    [one] letter
   *[other] letters
}
ingstr-score = { $name }: { $letters }
ingstr-commands-left = { $count ->
    [one] { $count } move left
   *[other] { $count } moves left
}
ingstr-countdown = { $rounds ->
    [one] Last round, unless someone claims a word
   *[other] Ends after { $rounds } rounds without a word
}
ingstr-tie-break = The totals are level, so { $place ->
    [1] the longest word
    [2] the second longest word
    [3] the third longest word
   *[other] word number { $place }, counting from the longest,
} decides: { $winning } letters against { $losing }.
ingstr-remark-end = sees no more words
ingstr-field = The field
ingstr-string = String { $id }: { $letters }
ingstr-cut = Cut
ingstr-join = Join
ingstr-flip = Flip
ingstr-claim = Claim
ingstr-swap = Swap
ingstr-end-turn = End turn
ingstr-say-end = I see no more words
ingstr-preview = This makes { $letters }
ingstr-claim-preview = +{ $count } if it is a word. A miss still costs a move.
ingstr-prompt = Tap the first and last letter of a piece to cut it out, or tap two strings to join them.
ingstr-prompt-second = Now tap the string that goes after it.
ingstr-prompt-waiting = Look for words while you wait: tap letters to try out a cut.
ingstr-command = Command
ingstr-command-example = or type: substring 0 2 4, help

ingstr-guide-lead = Everyone shares the same letters, and a turn is three moves. Get a word of three or more letters to stand alone, and claim it.
ingstr-guide-cut = a piece out: tap its first and last letter. The rest closes up.
ingstr-guide-flip = a string back to front.
ingstr-guide-join = two strings: tap one, then the other.
ingstr-guide-claim = a word, for a point a letter. Claiming is a move too, so save one for it.
ingstr-guide-end = Most letters wins; on a tie, the longest word. The game ends when the letters run out or everyone sees no more words.
ingstr-guide-keys = Keyboard: Tab to a string, move with the arrows, pick letters with Enter, and cancel with Esc.

ingstr-event-cut = { $name } cut out { $letters }
ingstr-event-joined = { $name } joined { $letters }
ingstr-event-flipped = { $name } flipped to { $letters }
ingstr-event-claimed = { $name } claimed { $word }
ingstr-event-missed = { $name } missed: { $word } is not a word
ingstr-event-passed = { $name } ended the turn
ingstr-event-end = { $name } sees no more words

ingstr-help-substring = Cut out letters low to high. The rest closes up, and the piece goes last.
ingstr-help-concat = Join string a and then b. The new string goes last.
ingstr-help-reverse = Flip a string back to front.
ingstr-help-identify = Claim a string as a word of three or more letters. A miss costs a move too.
ingstr-help-end-turn = Give up the rest of your turn.
ingstr-help-end = Say that you see no more words. It is free, and the game ends when everyone has said it.
ingstr-help-help = List the commands, or explain one.

## Word chain

chain-title = Word chain
chain-pitch = Each word starts where the last one ended, in any language. The last player standing wins.
chain-solo = With one seat, this screen referees for everyone around it.
chain-example = apple echo owl
chain-option-shortest = Fewest letters in a word
chain-option-undo = Undo depth
chain-option-undo-hint = How many words back undo reaches; 0 turns it off
chain-option-skip = Skip letters
chain-option-skip-hint = Letters that no word has to start with: the letter before them counts instead
chain-option-dead-ends = No dead ends
chain-option-dead-ends-hint = Refuse a word that leaves no possible reply. Needs a dictionary.
chain-rule-shortest = { $count ->
    [one] At least { $count } letter
   *[other] At least { $count } letters
}
chain-rule-skip = Skip letters: { $letters }
chain-rule-no-skip = No skip letters
chain-rule-undo = { $count ->
    [0] No undo
    [one] Undo reaches back { $count } word
   *[other] Undo reaches back { $count } words
}
chain-unit = { $count ->
    [one] word
   *[other] words
}
chain-length = { $count ->
    [one] { $count } word in the chain
   *[other] { $count } words in the chain
}
chain-words = The chain
chain-empty = The chain starts here.
chain-earlier = { $count ->
    [one] Show { $count } earlier word
   *[other] Show earlier words ({ $count })
}
chain-your-word = Your word
chain-any-word = Start with any word
chain-owed = A word that starts with { $letter }
chain-next = { $word } → the next word starts with { $letter }
chain-download = Download the words

chain-guide-lead = Play a word that starts with the last letter of the one before. No word may come twice.
chain-guide-skip = Letters that start no word, such as the Russian ь, are skipped.
chain-guide-end = A wrong word is only a warning: try again. Whoever gives up or runs out of time is out, and the last one left wins.
chain-guide-commands = You can also type !undo to take back your word, !exit to give up, and ? for help.

chain-event-added = { $name }: { $word }
chain-event-undone = { $name } took back { $word }

chain-help-word-usage = a word
chain-help-word = Add it to the chain.
chain-help-undo = Take back the last word.
chain-help-exit = Give up; with one seat, finish.
chain-help-help = List the commands.

## Terminal

about-play = Make or join a room, and play in this terminal
about-watch = Follow a game in this terminal
about-words = Referee a word chain on standard input, with no server. Type words, !undo, !exit or ?
flag-address = A server to make a room on, or an invite link [default: asked for]
flag-link = An invite link or a spectator link
flag-name = Your name [default: asked for]
flag-room = Join the room with this code
flag-new = Make a new room, even if you have a game under way on this server
flag-game = The new room's game: { $games } [default: ingstr]
flag-players = How many seats the new room has [default: 2]
flag-first = The seat that starts, from 0 [default: drawn by lot]
flag-turn-seconds = A turn clock for the new room
flag-dictionary = The new room's dictionary: default, english, or a list that the server has
flag-option = A rule of the game as NAME=VALUE, such as fair_start=true; may be repeated
flag-lang = The language: { $codes } [default: that of the locale]
flag-save = Write the words to this file, in order, in place of what it holds
flag-prompt = What is shown before each word
terminal-ask-address = Server address or invite link
terminal-ask-game = Game ({ $games })
terminal-choose-one = choose one of: { $choices }
terminal-no-answer = input ended with no answer to “{ $question }”
terminal-bad-address = “{ $address }” is neither a server address nor an invite link
terminal-no-room = that address names no room; give an invite link or a spectator link
terminal-unreachable = cannot reach { $address } ({ $cause })
terminal-not-ingstr = { $address } does not answer as an ingstr server does
terminal-no-socket = the server answers, but its WebSocket does not open; a proxy on the way may be blocking it
terminal-help-hint = Type ? for the commands. Ctrl-D leaves, and keeps your seat.
terminal-resuming = Going back to your seat (--new starts another game).
terminal-holding = That move will be played when your turn comes.
terminal-seat-kept = Your seat is kept. Run the same command to come back.
terminal-seat-unsaved = Your seat could not be saved, so it will be lost if you leave ({ $cause }).
words-welcome = Each word starts where the last one ended. Type ? for the commands.
words-undone = Took back { $word }.
words-cannot-save = cannot save the words to { $file }

## Refusals from the server

refusal-bad_message = That message cannot be read: { $detail }
refusal-bad_request = That request cannot be read: { $detail }
refusal-bad_key = A seat key has { $least } to { $most } characters.
refusal-too_large = That is over the limit of { $bytes } bytes.
refusal-not_found = There is nothing at this address.
refusal-method_not_allowed = This address does not take that method.
refusal-unauthorized = This address needs the operator’s token.
refusal-no_such_room = There is no such room. Check the link; a room that nobody joins also expires.
refusal-room_damaged = This room’s record is damaged, so it has been set aside. The server’s log says why.
refusal-read_only = Spectators can only watch.
refusal-not_joined = Join the room before sending commands.
refusal-already_joined = This connection already has a seat.
refusal-join_timeout = The connection was closed because it did not join in time.
refusal-rate_limited = That was too fast. Wait a moment and try again.
refusal-too_many_rooms = Too many rooms have been made from your address. Try again in a few minutes.
refusal-too_many_sockets = Too many connections are open from your address. Close a few tabs.
refusal-server_full = The server is full. Try again in a few minutes.
refusal-storage_unavailable = The server cannot save right now, so nothing was changed. Try again in a moment.
refusal-dictionary_unavailable = The dictionary is not answering. That cost you nothing; try again in a moment.
refusal-no_such_dictionary = This server has no dictionary called “{ $name }”.
refusal-not_claimed = Only words that were won in this game can be looked up.
refusal-no_definition = There is no definition of this word here.
refusal-definitions_unavailable = This server has no definitions installed.
refusal-no_page = This server was built without its page. scripts/build makes the whole product.
refusal-unreachable = The server cannot be reached. Check your connection.

## Refusals in any game

refusal-room_full = Every seat in this room is taken.
refusal-bad_name = Choose a name of 1 to { $most } characters.
refusal-not_started = The game starts when the last seat is taken.
refusal-game_over = The game is over.
refusal-already_out = You are out of this game.
refusal-not_your_turn = It is not your turn.
refusal-stale = The game has changed since you chose that move.
refusal-id_reused = That id was already used for another command.
refusal-wrong_game = This game has no such command.
refusal-cannot_close = Only an untimed game can be closed, and only when another player has long been gone.
refusal-out_of_range = { $option } must be from { $least } to { $most }.
refusal-bad_option = Those options cannot be read: { $detail }
refusal-no_bots = This server has no bots.

## Refusals in ingStr

refusal-no_such_string = There is no string { $string }; the ids run from 0 to { $last }.
refusal-out_of_bounds = The letters of string { $string } run from 0 to { $last }.
refusal-low_above_high = The first letter ({ $low }) comes after the last ({ $high }).
refusal-whole_string = That is the whole string, so there is nothing to cut it from.
refusal-same_string = A string cannot be joined to itself.
refusal-too_few_letters = A word needs at least { $least } letters.
refusal-already_said_end = You have already said so. It stands until someone claims a word.
refusal-bad_field = A field is non-empty strings of letters, { $least } to { $most } letters in all.
refusal-unknown_verb = There is no command “{ $verb }”. Type help for the list.
refusal-bad_usage = Usage: { $usage }

## Refusals in word chain

refusal-invalid_character = A word is letters and hyphens only, so “{ $character }” cannot be in it.
refusal-word_too_long = A word has at most { $most } characters.
refusal-no_follow_up = The word needs a letter that the next one can start with.
refusal-already_used = “{ $word }” is already in the chain.
refusal-wrong_first_letter = The word must start with “{ $letter }”.
refusal-word_too_short = A word needs at least { $least } letters here.
refusal-not_a_word = “{ $word }” is not in the dictionary.
refusal-dead_end = No word that starts with “{ $letter }” is left, so nobody could reply.
refusal-nothing_to_undo = There is no word to take back.
refusal-undo_too_deep = { $depth ->
    [0] Undo is turned off in this game.
    [one] Undo reaches back only { $depth } word.
   *[other] Undo reaches back only { $depth } words.
}
refusal-cannot_undo = You can take back only the word that you just played, once a turn, and not after someone is out.
refusal-unknown_chain_command = There is no command “{ $command }”. Type ? for the list.
refusal-bad_skip = Skip letters are letters or the hyphen, { $most } at most.
refusal-needs_dictionary = Refusing dead ends needs a dictionary.
