// The mesh of field.toml: two layers, a vertical well as a cavity, and small cells along the paths
// of three more wells.
//   gmsh -3 field.geo -o field.msh
// With `-setnumber fineness 4.86` it has about 760,000 nodes.

SetFactory("OpenCASCADE");
DefineConstant[fineness = 1];

Box(1) = {0, 0, 0, 2000, 1500, 60};
Box(2) = {0, 0, 60, 2000, 1500, 40};
Cylinder(3) = {500, 400, 0, 0, 0, 100, 0.15};
BooleanDifference{ Volume{1, 2}; Delete; }{ Volume{3}; Delete; }
Coherence; // so that the layers share their nodes

e = 0.01;
Physical Volume("lower") = Volume In BoundingBox{-e, -e, -e, 2000 + e, 1500 + e, 60 + e};
Physical Volume("upper") = Volume In BoundingBox{-e, -e, 60 - e, 2000 + e, 1500 + e, 100 + e};
Physical Surface("aquifer") = Surface In BoundingBox{-e, -e, -e, e, 1500 + e, 100 + e};
Physical Surface("vertical") = Surface In BoundingBox{499, 399, -e, 501, 401, 100 + e};

// The paths only guide the sizes. The mesh need not follow them.
Point(101) = {1500, 350, 100}; Point(102) = {1620, 430, 10};
Point(103) = {450, 1100, 30};  Point(104) = {900, 1150, 30};
Point(105) = {1400, 1050, 100}; Point(106) = {1410, 1055, 65}; Point(107) = {1445, 1070, 38};
Point(108) = {1510, 1100, 25};  Point(109) = {1650, 1160, 22};
Line(101) = {101, 102};
Line(102) = {103, 104};
Line(103) = {105, 106}; Line(104) = {106, 107}; Line(105) = {107, 108}; Line(106) = {108, 109};

Field[1] = Distance;
Field[1].CurvesList = {101:106};
Field[1].Sampling = 400;
Field[2] = MathEval;
Field[2].F = Sprintf("min(40, 6 + 0.3 * F1) / %g", fineness);
Field[3] = MathEval;
Field[3].F = Sprintf("0.1 + 0.35 * (sqrt((x - 500)^2 + (y - 400)^2) - 0.15) / %g", Sqrt(fineness));
Field[4] = Min;
Field[4].FieldsList = {2, 3};
Background Field = 4;
Mesh.MeshSizeExtendFromBoundary = 0;
Mesh.Algorithm3D = 10;
Mesh.Binary = 1;
