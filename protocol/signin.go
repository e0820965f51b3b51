package protocol

// SignInPath is where a gateway answers GET with its Methods.
const SignInPath = "/signin"

// Methods lists the ways to sign in that a gateway offers.
type Methods struct {
	Methods []Method `json:"methods"`
}

// A Method is one way to sign in.
type Method struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Start is the path at which a browser begins, if it must visit another site. It answers with a Redirect.
	Start string `json:"start,omitempty"`
}

// Names of the built-in methods.
const (
	MethodGuest    = "guest"
	MethodPassword = "password"
	MethodOIDC     = "oidc"
	MethodStudio   = "studio"
)

// Redirect sends a browser to a provider. The page keeps Verifier for its Login.
type Redirect struct {
	URL      string `json:"url"`
	Verifier string `json:"verifier"`
}

// A Login proves who somebody is. Each method reads the fields that it needs.
type Login struct {
	Method   string `json:"method"`
	Name     string `json:"name,omitempty"`
	Password string `json:"password,omitempty"`
	// Register makes a new account with Name and Password.
	Register bool `json:"register,omitempty"`
	// Token is an ID token, a token of the studio's backend, or another platform's ticket.
	Token string `json:"token,omitempty"`
	// Code and State are what a browser came back with, and Verifier is that of its Redirect.
	Code     string `json:"code,omitempty"`
	State    string `json:"state,omitempty"`
	Verifier string `json:"verifier,omitempty"`
}

// Tokens replace those of the Welcome. They are sent before Token expires.
type Tokens struct {
	Token        string `json:"token"`
	RefreshToken string `json:"refresh_token"`
}

// Link adds a way to sign in to the player's account, which then is no guest's.
type Link Login

// Rename changes the player's name.
type Rename struct {
	Name string `json:"name"`
}

// ChangePassword also revokes all tokens but those of its result.
type ChangePassword struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// SignOutEverywhere revokes all tokens but those of its result.
type SignOutEverywhere struct{}

// Codes in the Error of a Hello, and of the requests above.
const (
	ErrorUnknownMethod = "unknown_method"
	ErrorBadLogin      = "bad_login"
	ErrorBadToken      = "bad_token"
	ErrorBadName       = "bad_name"
	ErrorNameTaken     = "name_taken"
	ErrorBadPassword   = "bad_password"
	ErrorLinked        = "already_linked"
	ErrorBanned        = "banned"
)

// Limits of a password, in characters.
const (
	MinPasswordLength = 8
	MaxPasswordLength = 128
)

// Op implements Op.
func (Link) Op() (string, Profile) { return "link", Profile{} }

// Op implements Op.
func (Rename) Op() (string, Profile) { return "rename", Profile{} }

// Op implements Op.
func (ChangePassword) Op() (string, Tokens) { return "change_password", Tokens{} }

// Op implements Op.
func (SignOutEverywhere) Op() (string, Tokens) { return "sign_out_everywhere", Tokens{} }

func (Tokens) messageType() string { return "tokens" }
