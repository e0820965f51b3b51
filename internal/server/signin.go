package server

import (
	"cmp"

	"github.com/fogline/fogline/internal/signin"
)

func (s *Server) newSignIn(key []byte, config signin.Config) *signin.Service {
	config.OIDC.RedirectURL = cmp.Or(config.OIDC.RedirectURL, s.PublicURL+signin.CallbackPath)
	config.Log = s.log
	return signin.New(config, s.store, key)
}
