"""The spellings that mean the same, each with the one token that stands for them."""


def _spellings(kind: str, groups: str) -> dict[str, tuple[str, str]]:
    """Groups are separated by two spaces, and the first spelling of each is the standard one."""
    return {word: (kind, group.split()[0]) for group in groups.split("  ") for word in group.split()}


GREEK = r"""\alpha \beta \gamma \delta \epsilon \varepsilon \zeta \eta \theta \vartheta \iota \kappa \lambda \mu \nu \xi
    \pi \varpi \rho \varrho \sigma \varsigma \tau \upsilon \phi \varphi \chi \psi \omega \ell
    \Gamma \Delta \Theta \Lambda \Xi \Pi \Sigma \Upsilon \Phi \Psi \Omega"""
NAMED = r"""\sin \cos \tan \cot \sec \csc \sinh \cosh \tanh \coth \arcsin \arccos \arctan \exp \log \ln \det \max \min
    \sup \inf \arg \lim \sum \prod \int \iint \partial \nabla \infty \Re \Im \Pr \gcd \dagger
    \bigcup \bigcap \argmin \argmax"""

SPELLINGS = {
    **{name: ("NAME", name) for name in (GREEK + " " + NAMED).split()},
    **_spellings("NAME", r"\top \intercal"),
    **_spellings("DOTS", r"\dots \ldots \cdots \dotsb \dotsc \dotsm \vdots \ddots ..."),
    **_spellings("SIGN", r"+  - −  \pm  \mp"),
    **_spellings("TIMES", r"\cdot  \times  * \ast \star  / \div  \odot \circ  \oslash  \otimes  \bmod \mod"),
    **_spellings("TIMES", r"\cap \land  \cup \lor  \wedge  \vee  \oplus  \setminus \backslash"),
    **_spellings("RELATION", r"= \equiv  < \lt  > \gt  \leq \le \leqslant \leqq ≤  \geq \ge \geqslant \geqq ≥"),
    **_spellings("RELATION", r"\neq \ne ≠  \in ∈  \notin"),
    **_spellings(
        "RELATION", r"\approx ≈ \simeq \doteq  \succeq \succcurlyeq  \succ  \preceq \preccurlyeq  \prec  \perp"
    ),
    **_spellings("RELATION", r":= \coloneqq \triangleq  =: \eqqcolon  \leftarrow \gets  \sim  \propto"),
    **_spellings("RELATION", r"\to \rightarrow \longrightarrow  \downarrow \searrow  \uparrow \nearrow  \mapsto"),
    **_spellings(
        "RELATION", r"\ll  \gg  \lesssim  \gtrsim  \subset  \subseteq  \cong  \asymp  \nleq  \ngeq  \nless  \ngtr"
    ),
    **_spellings("RELATION", r"\supset  \supseteq  \subsetneq  \ni  \lneq  \gneq  \nsim  \nmid  \ncong  \leadsto"),
    **_spellings("RELATION", r"\lessapprox  \gtrapprox  \rightsquigarrow  \nprec  \nsucc  \npreceq  \nsucceq"),
    **_spellings("SEPARATOR", r",  ;  : \colon  \mid  &  \\ \cr  \quad \qquad  \choose  \over"),
    **_spellings("SEPARATOR", r"\iff \Leftrightarrow \Longleftrightarrow  \implies \Rightarrow \Longrightarrow"),
    **_spellings("SEPARATOR", r"\impliedby \Leftarrow \Longleftarrow"),
    **_spellings("OPEN", r"(  [ \lbrack  \{ \lbrace  \langle  \lfloor  \lceil"),
    **_spellings("CLOSE", r")  ] \rbrack  \} \rbrace  \rangle  \rfloor  \rceil"),
    **_spellings("BAR", r"| \vert  \| \Vert \parallel"),
    **_spellings("MARK", r"' \prime  !  !!  \%"),
    **_spellings("SCRIPT", r"^  _"),
    **_spellings("UNARY", r"\sqrt  \hat \widehat  \bar \overline  \tilde \widetilde  \dot  \ddot  \check"),
    **_spellings("BINARY", r"\frac \dfrac \tfrac \cfrac  \binom \dbinom \tbinom"),
    "{": ("BEGIN", "{"),
    "}": ("END", "}"),
    r"\lvert": ("OPEN", "|"),
    r"\rvert": ("CLOSE", "|"),
    r"\lVert": ("OPEN", r"\|"),
    r"\rVert": ("CLOSE", r"\|"),
    r"\forall": ("SEPARATOR", "for"),
}

FONTS = {
    word: font
    for word, (_, font) in _spellings(
        "", r"\mathbf \boldsymbol \bm \vec \pmb \textbf  \mathbb \mathbbm \mathds  \mathcal \mathscr"
    ).items()
}
UPRIGHT = {r"\text", r"\textrm", r"\textit", r"\mbox", r"\mathrm", r"\mathit", r"\mathsf", r"\mathtt", r"\operatorname"}
SPACES = {r"\,", r"\;", r"\:", r"\>", "\\ ", "\\\n", "~", r"\enspace", r"\thinspace"}
UNSEEN = {r"\!", r"\limits", r"\nolimits", r"\displaystyle", r"\textstyle", r"\nonumber", r"\notag", r"\hline"}
UNSEEN |= {r"\$", r"\rm", r"\square", r"\blacksquare", r"\checkmark", r"\strut", r"\mathstrut"}
UNSEEN_WITH_ARGUMENT = {r"\tag", r"\label", r"\color", r"\textcolor", r"\hspace", r"\phantom", r"\vphantom"}
UNSEEN_WITH_ARGUMENT |= {r"\hphantom"}
WRAPPERS = {r"\boxed", r"\mathop", r"\mathrel", r"\mathbin", r"\smash", r"\substack", r"\mathclap"}
ROW_ENVIRONMENTS = {"aligned", "align", "alignat", "alignedat", "gather", "gathered", "split", "equation", "multline"}
ROW_ENVIRONMENTS |= {"flalign", "eqnarray"}

JOINING_WORDS = {
    **dict.fromkeys(["for", "for all", "for every", "for each", "for any", "if", "when", "whenever"], "for"),
    **dict.fromkeys(["provided", "provided that", "assuming", "as long as", "valid for"], "for"),
    **dict.fromkeys(["otherwise", "else", "elsewhere"], "otherwise"),
    **dict.fromkeys(["where", "with"], "where"),
    **dict.fromkeys(["subject to", "s.t", "such that"], "subject to"),
    **dict.fromkeys(["so", "hence", "then", "thus", "but", "while", "that is", "i.e", "and so"], "so"),
    **{word: word for word in ("and", "or", "as")},
}
