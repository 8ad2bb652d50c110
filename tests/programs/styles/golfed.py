"""As short as it will go, with one-letter names and several statements on a line.

    ..#.G
    #..#.
    S#..#
    ...#.

Draws D as table: reached
Draws Q as cells: reached
Draws a, b as cursor: reached
May draw c, d as cursor: beside reached
Nothing else.
"""

h,w,*s=open(0).read().split();w=int(w);t="".join(s)
Q=[divmod(t.find("S"),w)];D={Q[0]:0}
for a,b in Q:
 for c,d in(a+1,b),(a-1,b),(a,b+1),(a,b-1):
  if int(h)>c>-1<d<w and"#"<s[c][d]and(c,d)not in D:D[c,d]=D[a,b]+1;Q+=(c,d),
print(D.get(divmod(t.find("G"),w),-1))
