package sketch

// state is where the game stands.
type state uint8

const (
	lobby    state = iota + 1 // the countdown
	pickWord                  // the drawer chooses
	draw                      // the picture grows, live or replayed, and the others guess
	turnEnd                   // the word is revealed
	gameEnd                   // too few are left to go on
	// studio stands in for pickWord in a crowd: everyone picks and draws, unseen.
	studio
	states
)

// event is something that may move the game to another state.
type event uint8

const (
	gameStart    event = iota // the first turn began
	nextTurn                  // a later one did
	studioOpens               // a crowd's turn began, with no picture ready for it
	nextPicture               // a crowd's picture is ready
	allLeft                   // a turn began with nobody to guess
	wordPicked                // the drawer chose
	pickExpired               // the drawer did not
	allGuessed                // nobody is still guessing
	guessExpired              // the time to guess ran out
	nothingDrawn              // the paper stayed blank
	drawerLeft
	guessersLeft
	events
)

// ignore marks an event that means nothing in a state: it came late, or twice.
const ignore state = 0xff

// transitions has an entry for every event and state. A zero is an omission,
// and a test looks for one. Once a word has been offered, the only way on is
// through turnEnd, so no turn goes without its reveal. A newcomer can save a
// game that has ended with turns still to come.
var transitions = [events][states]state{
	gameStart:    {lobby: pickWord, pickWord: ignore, studio: ignore, draw: ignore, turnEnd: ignore, gameEnd: ignore},
	nextTurn:     {lobby: ignore, pickWord: ignore, studio: ignore, draw: ignore, turnEnd: pickWord, gameEnd: pickWord},
	studioOpens:  {lobby: studio, pickWord: ignore, studio: ignore, draw: ignore, turnEnd: studio, gameEnd: studio},
	nextPicture:  {lobby: ignore, pickWord: ignore, studio: draw, draw: ignore, turnEnd: draw, gameEnd: draw},
	allLeft:      {lobby: gameEnd, pickWord: ignore, studio: ignore, draw: ignore, turnEnd: gameEnd, gameEnd: ignore},
	wordPicked:   {lobby: ignore, pickWord: draw, studio: ignore, draw: ignore, turnEnd: ignore, gameEnd: ignore},
	pickExpired:  {lobby: ignore, pickWord: draw, studio: ignore, draw: ignore, turnEnd: ignore, gameEnd: ignore},
	allGuessed:   {lobby: ignore, pickWord: ignore, studio: ignore, draw: turnEnd, turnEnd: ignore, gameEnd: ignore},
	guessExpired: {lobby: ignore, pickWord: ignore, studio: ignore, draw: turnEnd, turnEnd: ignore, gameEnd: ignore},
	nothingDrawn: {lobby: ignore, pickWord: ignore, studio: ignore, draw: turnEnd, turnEnd: ignore, gameEnd: ignore},
	drawerLeft:   {lobby: ignore, pickWord: turnEnd, studio: ignore, draw: turnEnd, turnEnd: ignore, gameEnd: ignore},
	guessersLeft: {lobby: ignore, pickWord: turnEnd, studio: turnEnd, draw: turnEnd, turnEnd: ignore, gameEnd: ignore},
}

// clockLabels name the turn's clock in each state.
var clockLabels = [states]string{pickWord: "Picking", studio: "Drawing", draw: "Guessing", turnEnd: "Reveal", gameEnd: "Ending"}
