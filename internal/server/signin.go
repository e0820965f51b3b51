package server

import (
	"cmp"

	"github.com/fogline/fogline/internal/services/auth"
)

func (s *Server) newSignIn(key []byte, config auth.Config) *auth.Service {
	config.OIDC.RedirectURL = cmp.Or(config.OIDC.RedirectURL, s.PublicURL+auth.CallbackPath)
	config.Log = s.log
	return auth.New(config, s.store, key)
}
