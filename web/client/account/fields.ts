// The name and password fields of the sign-in and account forms.

import { limits } from "../../sdk/index.ts";
import { field } from "../ui/forms.ts";

// No field sets `maxLength`: it counts UTF-16 units, while the server counts characters and rejects what is too long.

export const nameField = (defaultValue = "") =>
  field("Name", { name: "name", required: true, autocomplete: "username", spellcheck: false, defaultValue });

export const passwordField = (label: string, name = "password") =>
  field(label, { name, type: "password", required: true, autocomplete: "current-password" });

export const newPasswordField = (label: string) =>
  field(label, {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "new-password",
    placeholder: `${limits.leastPassword} characters or more`,
  });
